import { Resvg } from '@resvg/resvg-js';
import type { Plugin } from 'vite';

import { color, readText } from './project.ts';

const plain = readText('assets/art/app/icon.svg');

/** The icon on more of its own ground, since a phone may crop it to a circle. */
const maskable = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <path d="M0 0H100V100H0Z" fill="${color('amber')}"/>
  <path d="M100 0V100H0Z" fill="${color('rose-fill')}"/>
  ${plain.replace('<svg', '<svg x="18.75" y="18.75" width="62.5" height="62.5"')}
</svg>`;

const pictures = [
  { src: 'icons/192.png', size: 192, svg: plain, purpose: 'any' },
  { src: 'icons/512.png', size: 512, svg: plain, purpose: 'any' },
  { src: 'icons/maskable.png', size: 512, svg: maskable, purpose: 'maskable' },
];

export const manifestIcons = pictures.map(({ src, size, purpose }) => ({
  src,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
}));

/** Draws the icons for the home screen. */
export function icons(): Plugin {
  return {
    name: 'icons',
    generateBundle() {
      for (const { src, size, svg } of [
        ...pictures,
        { src: 'icons/apple-touch-icon.png', size: 180, svg: plain },
      ]) {
        const picture = new Resvg(svg, {
          fitTo: { mode: 'width', value: size },
          font: { loadSystemFonts: false },
        });
        this.emitFile({ type: 'asset', fileName: src, source: picture.render().asPng() });
      }
    },
  };
}

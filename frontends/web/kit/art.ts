const files = import.meta.glob<string>('./**/*.svg', {
  base: '../../../assets/art',
  eager: true,
  import: 'default',
});

/** The address of a picture in assets/art, such as 'chess/torch'. */
export function art(name: string): string {
  const url = files[`./${name}.svg`];
  if (url === undefined) {
    throw new Error(`there is no picture named ${name}`);
  }
  return url;
}

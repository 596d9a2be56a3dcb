import { readdirSync } from 'node:fs';

import { po } from 'gettext-parser';

import { sentences, type Translations } from '../host/sentences.ts';
import { projectPath, readText } from './project.ts';

/** The page's own sentences in every language of the catalogue. One that is not translated stays English. */
export function readTranslations(): Translations {
  const translations: Translations = { en: sentences };
  for (const file of readdirSync(projectPath('assets/translations')).filter((name) => name.endsWith('.po'))) {
    const messages = po.parse(readText(`assets/translations/${file}`)).translations[''];
    translations[file.slice(0, -'.po'.length)] = Object.fromEntries(
      Object.entries(sentences).map(([name, english]) => [name, messages?.[english]?.msgstr[0] || english]),
    ) as typeof sentences;
  }
  return translations;
}

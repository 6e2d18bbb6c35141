import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { negotiateLanguages } from '@fluent/langneg';
import { isolate } from './isolate';

/** Each language in its own words. Its messages are the files in `locales/<tag>/`. */
export const LANGUAGES: Readonly<Record<string, string>> = { en: 'English' };

const FALLBACK = 'en';
const files = import.meta.glob<string>('../locales/*/*.ftl', { query: '?raw', import: 'default' });

let bundle = $state.raw(new FluentBundle(FALLBACK));
let latestRequest = 0;

/** Switches to `chosen`, or with null to the system's language. */
export async function setLanguage(chosen: string | null): Promise<void> {
  const request = ++latestRequest;
  const wanted = [...(chosen ? [chosen] : []), ...navigator.languages];
  const options = { defaultLocale: FALLBACK, strategy: 'lookup' } as const;
  const [tag = FALLBACK] = negotiateLanguages(wanted, Object.keys(LANGUAGES), options);
  const own = Object.entries(files).filter(([path]) => path.includes(`/${tag}/`));
  const sources = await Promise.all(own.map(([, load]) => load()));
  if (request !== latestRequest) return;
  const next = new FluentBundle(tag, { useIsolating: false });
  sources.forEach((source) => next.addResource(new FluentResource(source)));
  bundle = next;
  document.documentElement.lang = tag;
}

export function language(): string {
  return bundle.locales[0] ?? FALLBACK;
}

/** The message `id`. */
export function t(id: string, values: Record<string, FluentVariable> = {}): string {
  const pattern = bundle.getMessage(id)?.value;
  const errors: Error[] = pattern ? [] : [new Error('no such message')];
  const safe = Object.entries(values).map(([key, value]): [string, FluentVariable] => [
    key,
    typeof value === 'string' ? isolate(value) : value,
  ]);
  const text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(safe), errors) : id;
  errors.forEach((error) => console.error(`${id}: ${error.message}`));
  return text;
}

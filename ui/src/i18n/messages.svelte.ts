import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { isolate } from './isolate';

/** Each language in its own words. Its messages are the files in `locales/<tag>/`. */
export const LANGUAGES: Readonly<Record<string, string>> = {
  en: 'English',
  de: 'Deutsch',
  'zh-Hans': '简体中文',
  ja: '日本語',
  ko: '한국어',
  vi: 'Tiếng Việt',
};

const FALLBACK = 'en';
// The guest page has no lessons, and is spared their many messages.
const files =
  import.meta.env.MODE === 'guest'
    ? import.meta.glob<string>(['../locales/*/*.ftl', '!**/{course,learn}.ftl'], {
        query: '?raw',
        import: 'default',
      })
    : import.meta.glob<string>('../locales/*/*.ftl', { query: '?raw', import: 'default' });

let bundle = $state.raw(new FluentBundle(FALLBACK));
let latestRequest = 0;
let loaded: string | null = null;

/** The first of `wanted` that we have, in any region or script: `de-AT` finds `de`. */
export function bestLanguage(wanted: readonly string[]): string {
  const base = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];
  const ours = Object.keys(LANGUAGES);
  return wanted.flatMap((tag) => ours.filter((own) => base(own) === base(tag)))[0] ?? FALLBACK;
}

/** Switches to `chosen`, or with null to the system's language. */
export async function setLanguage(chosen: string | null): Promise<void> {
  const request = ++latestRequest;
  const wanted = [...(chosen ? [chosen] : []), ...navigator.languages];
  const tag = bestLanguage(wanted);
  if (tag === loaded) return;
  const own = Object.entries(files).filter(([path]) => path.includes(`/${tag}/`));
  const sources = await Promise.all(own.map(([, load]) => load()));
  if (request !== latestRequest) return;
  const next = new FluentBundle(tag, { useIsolating: false });
  sources.forEach((source) => next.addResource(new FluentResource(source)));
  [bundle, loaded] = [next, tag];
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

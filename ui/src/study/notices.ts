// How the notices about studies and collections read, and what they offer.
import type { ComponentProps } from 'svelte';
import type Toast from '../components/Toast.svelte';
import type { News } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { word } from '../i18n/words';
import { notesLook } from '../shell/notes';
import { app } from '../state/app.svelte';
import { navigation } from '../state/navigation.svelte';
import { studyTitle } from './describe';
import { openStudy } from './open.svelte';

const CODES = ['study-opened', 'study-deleted', 'merged', 'collected'] as const;

type StudyNews = Extract<News, { code: (typeof CODES)[number] }>;
type Look = Pick<ComponentProps<typeof Toast>, 'seconds' | 'details' | 'offer'>;

export function isStudyNews(news: News): news is StudyNews {
  return CODES.some((code) => code === news.code);
}

export function studyText(news: StudyNews): string {
  if (news.code === 'study-opened' && !news.shown) return t('news-study-kept');
  const titled = 'title' in news ? { ...news, title: studyTitle(news) } : news;
  return word('news', titled);
}

export function studyLook(news: StudyNews): Look {
  const show = (take: () => unknown): Look['offer'] => ({
    action: 'show-study',
    label: t('study-show'),
    take,
  });
  switch (news.code) {
    case 'study-opened': {
      const open = (): unknown => openStudy('study_open', { id: news.id });
      if (!news.shown) return { seconds: 10, offer: show(open) };
      return notesLook(news.notes);
    }
    case 'study-deleted': {
      const take = (): unknown => app.run('study_undelete', { id: news.id });
      return { seconds: 12, offer: { action: 'undelete', label: t('undelete'), take } };
    }
    case 'merged':
      return { seconds: 6, details: news.lost ? [t('merged-lost', { lost: news.lost })] : [] };
    case 'collected': {
      const details = [
        ...(news.skipped ? [t('collected-skipped', { skipped: news.skipped })] : []),
        ...(news.whole ? [] : [t('collected-partial')]),
      ];
      return {
        seconds: details.length ? null : 10,
        details,
        offer: show(() => navigation.go('studies')),
      };
    }
  }
}

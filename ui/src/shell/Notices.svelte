<!-- The back end's notices, and the progress of a transfer, as toasts. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Toast from '../components/Toast.svelte';
  import type { News } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { listText, word } from '../i18n/words';
  import { fullTitle } from '../library/describe';
  import { app } from '../state/app.svelte';
  import Collecting from '../study/Collecting.svelte';
  import { isStudyNews, studyLook, studyText } from '../study/notices';
  import { notesLook } from './notes';
  import TransferProgress from './TransferProgress.svelte';

  type Look = Pick<ComponentProps<typeof Toast>, 'seconds' | 'details' | 'trouble' | 'offer'>;

  const KEPT_IN_STUDY = ['side-lines-left-out', 'comments-left-out'];

  const hasStudy = $derived(app.snapshot.notices.some(({ news }) => news.code === 'study-opened'));

  function text(news: News): string {
    if (isStudyNews(news)) return studyText(news);
    if (news.code === 'saved' && !news.title) return t('news-saved-untitled');
    if (news.code === 'shelved' && !news.listed) return t('news-shelved-copy');
    if (news.code === 'deleted' && news.summary) {
      return t('news-deleted-named', { title: fullTitle(news.summary) });
    }
    if (news.code === 'opened' && !news.shown) return t('news-found', { count: news.count });
    // The file itself did open, and some of its games may be in.
    if (news.code === 'not-opened' && news.cause.code === 'disk-full') {
      return t('news-no-room', { file: news.file });
    }
    return word('news', news);
  }

  function look(news: News): Look {
    if (isStudyNews(news)) return studyLook(news);
    switch (news.code) {
      case 'shelved': {
        const take = (): unknown => app.run('load', { id: news.game });
        return { seconds: 8, offer: { action: 'bring-back', label: t('bring-back'), take } };
      }
      case 'deleted': {
        const take = (): unknown => app.run('undelete', { id: news.game });
        return { seconds: 12, offer: { action: 'undelete', label: t('undelete'), take } };
      }
      case 'opened': {
        // Four in a row has one rule set, so assuming it is no news.
        const notes = news.notes
          .filter((note) => note.code !== 'rules-assumed' || note.rules !== 'four')
          .filter((note) => !hasStudy || !KEPT_IN_STUDY.includes(note.code));
        return notesLook(notes);
      }
      case 'exported': {
        const things = listText(news.losses.map((loss) => t(loss.code)));
        return things ? { seconds: 12, details: [t('lost', { things })] } : { seconds: 4 };
      }
      case 'link-opened':
        return { seconds: 12 };
      case 'saved':
      case 'draw-declined':
      case 'backed-up':
        return { seconds: 4 };
      case 'restored': {
        const trouble = news.damaged + news.unread > 0;
        const details = news.progress ? [t('restored-progress')] : [];
        if (news.unread) details.push(t('restored-unread', { count: news.unread }));
        return { seconds: trouble ? null : 8, trouble, details };
      }
      default:
        return { seconds: null, trouble: true };
    }
  }
</script>

{#if app.snapshot.transfer}<TransferProgress transfer={app.snapshot.transfer} />{/if}
{#if app.snapshot.study.collecting}<Collecting collecting={app.snapshot.study.collecting} />{/if}
{#each app.snapshot.notices as { id, news } (id)}
  <Toast
    code={news.code}
    text={text(news)}
    {...look(news)}
    ondismiss={() => app.run('dismiss', { id })}
  />
{/each}

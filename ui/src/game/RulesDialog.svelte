<!-- How to play one rule set, in pictures. -->
<script lang="ts">
  import BoardArt from '../board/BoardArt.svelte';
  import { diagram } from '../board/diagram';
  import Dialog from '../components/Dialog.svelte';
  import { RULE_SETS, type Opening, type RuleSet } from '../generated/types';
  import { t } from '../i18n/messages.svelte';

  let { rules, onclose }: { rules: RuleSet; onclose: () => void } = $props();

  type Lesson = readonly [message: string, picture: string];

  const PLACE: Lesson = ['lesson-place', '....... ..o.... ...xo.. ...x... .......'];
  const FIVE = '.....X. ..o.X.. ..oXo.. ..Xo... .X.....';
  const SIX = '........ ..o.o... .xxxxxx. ...oo.o. ........';
  const OPENING_LESSONS: Record<Opening, readonly Lesson[]> = {
    free: [],
    swap2: [['lesson-swap2', '....... ....x.. ...o... .x..... .......']],
  };
  const LESSONS: Record<RuleSet, readonly Lesson[]> = {
    four: [
      ['lesson-drop', '..... ..... ..o.. .xxo.'],
      ['lesson-four', '...X. ..Xo. .Xox. Xooxo'],
      ['lesson-block', '..... ..... .oo.. oxxx.'],
    ],
    freestyle: [PLACE, ['lesson-five', FIVE], ['lesson-six-wins', SIX.replaceAll('x', 'X')]],
    standard: [PLACE, ['lesson-five', FIVE], ['lesson-six-idle', SIX]],
    renju: [
      ['lesson-renju', FIVE],
      ['lesson-double-three', '....... ....x.. ....x.. ..xx!.. ....... .......'],
      ['lesson-double-four', '.....o. .....x. .....x. .....x. .oxxx!. .......'],
      ['lesson-overline', '........ ........ .xxx!xx. ........ ........'],
    ],
  };
  const lessons = $derived([
    ...LESSONS[rules],
    ...RULE_SETS[rules].openings.flatMap((opening) => OPENING_LESSONS[opening]),
  ]);
</script>

<Dialog title={t('how-to-play-title', { rules: t(`rules-${rules}`) })} {onclose}>
  {#each lessons as [message, picture] (message)}
    <div class="lesson">
      <div class="art"><BoardArt view={diagram(rules, picture)} plain /></div>
      <p class="small">{t(message)}</p>
    </div>
  {/each}
</Dialog>

<style>
  .lesson {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
  }

  .art {
    width: clamp(104px, 32%, 140px);
  }

  p {
    flex: 1 1 8rem;
    min-width: 0;
  }
</style>

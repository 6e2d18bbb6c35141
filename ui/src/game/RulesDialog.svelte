<!-- How to play one rule set, in pictures. -->
<script lang="ts">
  import BoardArt from '../board/BoardArt.svelte';
  import { diagram } from '../board/diagram';
  import Dialog from '../components/Dialog.svelte';
  import { RULE_SETS, type Opening, type RuleSet } from '../generated/types';
  import { t } from '../i18n/messages.svelte';

  interface Props {
    rules: RuleSet;
    /** That of the game on the board. */
    opening?: Opening;
    onclose: () => void;
  }

  let { rules, opening = 'free', onclose }: Props = $props();

  type Lesson = readonly [message: string, picture: string];

  const PLACE: Lesson = ['lesson-place', '....... ..o.... ...xo.. ...x... .......'];
  const FIVE = '.....X. ..o.X.. ..oXo.. ..Xo... .X.....';
  const SIX = '........ ..o.o... .xxxxxx. ...oo.o. ........';
  const BLOCKED = '....... ....... oxxxxxo ....... .......';
  const RENJU_START = '....... ...o... ...xx.. ....... .......';
  const OPENINGS: Record<Exclude<Opening, 'free'>, string> = {
    swap2: '....... ....x.. ...o... .x..... .......',
    swap1: '....... ....... ..x.... ....... .......',
    pro: '......... .....o... ....x..x. ......... .........',
    'long-pro': '......... .....o... ....x...x ......... .........',
    rif: RENJU_START,
    yamaguchi: RENJU_START,
    'soosyrv-8': RENJU_START,
    'taraguchi-10': RENJU_START,
  };
  const LESSONS: Record<RuleSet, readonly Lesson[]> = {
    four: [
      ['lesson-drop', '..... ..... ..o.. .xxo.'],
      ['lesson-four', '...X. ..Xo. .Xox. Xooxo'],
      ['lesson-block', '..... ..... .oo.. oxxx.'],
    ],
    freestyle: [PLACE, ['lesson-five', FIVE], ['lesson-six-wins', SIX.replaceAll('x', 'X')]],
    standard: [PLACE, ['lesson-five', FIVE], ['lesson-six-idle', SIX]],
    caro: [PLACE, ['lesson-five', FIVE], ['lesson-blocked', BLOCKED], ['lesson-six-idle', SIX]],
    renju: [
      ['lesson-renju', FIVE],
      ['lesson-double-three', '....... ....x.. ....x.. ..xx!.. ....... .......'],
      ['lesson-double-four', '.....o. .....x. .....x. .....x. .oxxx!. .......'],
      ['lesson-overline', '........ ........ .xxx!xx. ........ ........'],
    ],
  };
  const hasSwap2 = $derived(RULE_SETS[rules].openings.some((offered) => offered === 'swap2'));
  const lessons = $derived.by((): readonly Lesson[] => {
    if (opening !== 'free' && opening !== 'swap2')
      return [[`opening-about-${opening}`, OPENINGS[opening]], ...LESSONS[rules]];
    return hasSwap2 ? [...LESSONS[rules], ['lesson-swap2', OPENINGS.swap2]] : LESSONS[rules];
  });
</script>

<Dialog title={t('how-to-play-title', { rules: t(`rules-${rules}`) })} {onclose}>
  {#each lessons as [message, picture] (message)}
    <div class="lesson">
      <div class="art"><BoardArt view={diagram(rules, picture)} plain /></div>
      <p class="small">
        {#if message === `opening-about-${opening}`}<strong>{t(`opening-${opening}`)}</strong><br
          />{/if}
        {t(message)}
      </p>
    </div>
  {/each}
  {#if RULE_SETS[rules].passes}<div class="small">{t('lesson-pass')}</div>{/if}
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

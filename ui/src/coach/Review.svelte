<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Flag from '@lucide/svelte/icons/flag';
  import Target from '@lucide/svelte/icons/target';
  import Board from '../board/Board.svelte';
  import { hasModifier, isTaken } from '../board/keys';
  import ActionButton from '../components/ActionButton.svelte';
  import { hintMarks, moveNumbers } from '../game/advice';
  import MoveList from '../game/MoveList.svelte';
  import { matchText, resultText } from '../game/seats';
  import Stage from '../game/Stage.svelte';
  import type { ReviewView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
  import StudyButton from '../study/StudyButton.svelte';
  import Comment from './Comment.svelte';
  import Graph from './Graph.svelte';
  import Heading from './Heading.svelte';
  import { swipe } from './swipe';
  import { proofMarks, VERDICTS } from './verdicts';

  let { review }: { review: ReviewView } = $props();
  const { board: view, line, at, lead } = $derived(review);
  const rules = $derived(view.variant.rules);

  const marks = $derived(line?.reply ? hintMarks(view, line.reply.cell) : proofMarks(review));
  const numbers = $derived(line && moveNumbers(line.cells));
  const isAtEnd = $derived(line ? line.shown === line.cells.length : at === review.moves.length);
  const signs = $derived(
    review.points.map(
      (point) => point && { ...VERDICTS[point.verdict], say: t(`verdict-${point.verdict}`) },
    ),
  );
  const progress = $derived.by(() => {
    const done = review.points.filter(Boolean).length;
    if (!review.done) return t('review-progress', { done, total: review.moves.length });
    return review.outcome ? resultText(review, review.outcome, rules) : t('shelf-unfinished');
  });

  const go = (to: number): void => void app.run('coach_go', { to });
  const step = (forward: boolean): void => void app.run('coach_step', { forward });

  async function retry(): Promise<void> {
    if (await app.run('coach_retry', {})) navigation.go('puzzle');
  }

  /** On the board itself the arrows pick a move to try; everywhere else they step. */
  function keydown(event: KeyboardEvent): void {
    if (isTaken(event) || hasModifier(event)) return;
    const keys: Record<string, () => void> = {
      ArrowLeft: () => step(false),
      ArrowRight: () => step(true),
      Home: () => go(0),
      End: () => go(review.moves.length),
      Escape: () => go(at),
    };
    if (!keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.();
  }
</script>

<svelte:window onkeydown={keydown} />

<Stage {view}>
  {#snippet tools()}
    <Heading title={review.title || matchText(review, rules)} detail={progress} />
    <StudyButton />
    <span hidden data-reviewed={review.done}></span>
  {/snippet}
  {#snippet players()}<Graph {review} ongo={go} />{/snippet}
  {#snippet board()}
    <div class="swipe" {@attach swipe(step)}>
      <Board
        {view}
        {marks}
        {numbers}
        grabsKeys={false}
        onpick={(cell) => app.run('coach_try', { cell })}
      />
    </div>
  {/snippet}
  {#snippet prompt()}<Comment {review} />{/snippet}
  {#snippet details()}
    <div class="moves">
      <MoveList
        moves={review.moves}
        {rules}
        {signs}
        current={at - 1}
        onpick={(index) => go(index + 1)}
      />
    </div>
  {/snippet}
  {#snippet actions()}
    <ActionButton
      action="previous"
      label={t('review-previous')}
      icon={ChevronLeft}
      why={at === 0 && !line ? t('review-at-start') : null}
      onclick={() => step(false)}
    />
    <ActionButton
      action="next"
      label={t('review-next')}
      icon={ChevronRight}
      why={isAtEnd ? t('review-at-end') : null}
      onclick={() => step(true)}
    />
    <ActionButton
      action="key-move"
      label={t('review-key-move')}
      icon={Flag}
      why={lead !== null ? null : t(review.done ? 'review-no-key-move' : 'review-waiting')}
      onclick={() => go((lead ?? 0) + 1)}
    />
    <ActionButton
      action="retry"
      label={t('review-retry')}
      icon={Target}
      why={review.canRetry ? null : t('review-cannot-retry')}
      onclick={retry}
    />
    <ActionButton
      action="play-on"
      label={t('review-play-on')}
      icon={Bot}
      why={view.status === 'playing' ? null : t('error-game-over')}
      onclick={() => app.run('coach_play_on', {})}
    />
  {/snippet}
</Stage>

<style>
  .swipe {
    height: 100%;
    touch-action: pan-y pinch-zoom;
  }

  /* On a small screen the graph does the list's job. */
  .moves {
    display: none;
  }

  @container screen (height >= 42rem) {
    .moves {
      display: contents;
    }
  }
</style>

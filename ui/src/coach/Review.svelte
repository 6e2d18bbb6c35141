<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import ChartColumn from '@lucide/svelte/icons/chart-no-axes-column';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Flag from '@lucide/svelte/icons/flag';
  import Info from '@lucide/svelte/icons/info';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Target from '@lucide/svelte/icons/target';
  import { hasModifier, isTaken } from '../board/keys';
  import { swipe } from '../board/swipe';
  import ActionButton from '../components/ActionButton.svelte';
  import IconButton from '../components/IconButton.svelte';
  import { columnNotes, moveNumbers, pointMarks } from '../game/advice';
  import GameBoard from '../game/GameBoard.svelte';
  import Heading from '../game/Heading.svelte';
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
  import StorySteps from './StorySteps.svelte';
  import { reviewMarks, VERDICTS } from './verdicts';

  let { review }: { review: ReviewView } = $props();
  const { board: view, line, at, lead, story, values } = $derived(review);
  const rules = $derived(view.variant.rules);

  const marks = $derived(values && !view.gravity ? pointMarks(values) : reviewMarks(review));
  const notes = $derived(values && view.gravity ? columnNotes(view, values) : []);
  const numbers = $derived.by(() => {
    if (line) return moveNumbers(line.cells);
    const numbered = app.snapshot.settings.moveNumbers;
    return numbered ? moveNumbers(review.moves.map(({ action }) => action)) : null;
  });
  const isAtEnd = $derived(line ? line.shown === line.cells.length : at === review.moves.length);
  const isSubtle = $derived(review.points[at - 1]?.verdict === 'subtle');
  const listsSteps = $derived(review.step !== null && (story?.steps.length ?? 0) > 1);
  const noPlayOn = $derived.by(() => {
    if (view.status !== 'playing') return t('error-game-over');
    return review.prompt ? t('review-in-opening') : null;
  });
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
  const tell = (step: number): void => void app.run('coach_story', { step });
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
      Escape: () => (line && review.step !== null ? tell(review.step) : go(at)),
    };
    if (!keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.();
  }
</script>

<svelte:window onkeydown={keydown} />

<Stage {view}>
  {#snippet tools()}
    <div class="heading">
      <Heading
        title={review.title || matchText(review, rules)}
        detail={progress}
        opening={review.openingName}
      />
    </div>
    <div class="short"><Graph {review} ongo={go} /></div>
    <IconButton
      action="values"
      label={t('review-values')}
      icon={ChartColumn}
      pressed={values !== null}
      onclick={() => app.run('coach_values', { on: !values })}
    />
    <StudyButton />
    <IconButton
      action="report"
      label={t('review-report')}
      icon={Info}
      onclick={() => (navigation.sheet = { kind: 'report' })}
    />
    <span hidden data-reviewed={review.done}></span>
  {/snippet}
  {#snippet players()}<div class="tall"><Graph {review} ongo={go} /></div>{/snippet}
  {#snippet board()}
    <div class="swipe" {@attach swipe(step)}>
      <GameBoard
        game={review}
        {marks}
        {notes}
        {numbers}
        numbersRows
        grabsKeys={false}
        onpick={(cell) => app.run('coach_try', { cell })}
      />
    </div>
  {/snippet}
  {#snippet prompt()}<Comment {review} />{/snippet}
  {#snippet details()}
    {#if story && listsSteps}
      <div class="steps"><StorySteps {story} current={review.step} /></div>
    {/if}
    <div class={['moves', { told: listsSteps }]}>
      <MoveList
        moves={review.moves}
        opening={review.opening}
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
      label={t(story ? 'review-summary' : 'review-key-move')}
      icon={story ? ListOrdered : Flag}
      why={story || lead !== null ? null : t(review.done ? 'review-no-key-move' : 'review-waiting')}
      onclick={() => (story ? tell(0) : go((lead ?? 0) + 1))}
    />
    <ActionButton
      action="retry"
      label={t('review-retry')}
      icon={Target}
      why={review.canRetry ? null : t(isSubtle ? 'review-too-subtle' : 'review-cannot-retry')}
      onclick={retry}
    />
    <ActionButton
      action="play-on"
      label={t('review-play-on')}
      icon={Bot}
      why={noPlayOn}
      onclick={() => app.run('coach_play_on', {})}
    />
  {/snippet}
</Stage>

<style>
  .swipe {
    height: 100%;
    touch-action: pan-y pinch-zoom;
  }

  .heading {
    display: contents;
  }

  /* On a small screen the graph does the list's job. */
  .moves,
  .steps,
  .short {
    display: none;
  }

  /* On a short one it takes the title's place too, so that the board keeps its size. */
  @container screen (height < 42rem) {
    .short {
      display: contents;
    }

    .tall,
    .heading > :global(div) {
      display: none;
    }
  }

  @container screen (height >= 42rem) {
    .moves {
      display: contents;
    }
  }

  @container screen (aspect-ratio > 1.1) and (height >= 42rem) {
    .steps {
      display: contents;
    }

    .told {
      display: none;
    }
  }
</style>

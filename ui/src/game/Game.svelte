<!-- The game at this device. -->
<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-no-axes-column';
  import Plus from '@lucide/svelte/icons/plus';
  import Share from '@lucide/svelte/icons/share';
  import { untrack } from 'svelte';
  import Board from '../board/Board.svelte';
  import type { Mark } from '../board/marks';
  import IconButton from '../components/IconButton.svelte';
  import type { Cell, PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { isCell, spokenAction } from '../i18n/words';
  import MenuButton from '../shell/MenuButton.svelte';
  import { app } from '../state/app.svelte';
  import { feedback } from '../state/feedback.svelte';
  import { navigation } from '../state/navigation.svelte';
  import {
    columnNotes,
    hintMarks,
    lineMarks,
    moveNumbers,
    overlineMarks,
    pointMarks,
    threatMarks,
  } from './advice';
  import AnalysisList from './AnalysisList.svelte';
  import GameActions from './GameActions.svelte';
  import GamePrompt from './GamePrompt.svelte';
  import LevelPicker from './LevelPicker.svelte';
  import MoveList from './MoveList.svelte';
  import { narrateGame } from './narration.svelte';
  import { openNewGame } from './open-new-game';
  import Players from './Players.svelte';
  import RuleButton from './RuleButton.svelte';
  import Stage from './Stage.svelte';

  let { game }: { game: PlayView } = $props();

  const view = $derived(game.board);
  const rules = $derived(view.variant.rules);
  /** Where pieces fall, a move is a column, and so is its analysis. */
  const gravity = $derived(view.gravity);
  const advice = $derived(app.snapshot.advice);
  const hint = $derived(advice.hint);
  const analysis = $derived(advice.analysis);
  const showsNumbers = $derived(app.snapshot.settings.moveNumbers);

  /** The candidate whose line is on the board; any move clears it. */
  let shown = $derived<Cell | null>(view && null);

  const marks = $derived.by((): Mark[] => {
    const line = analysis?.candidates.find(({ cell }) => cell === shown)?.line;
    if (line) return lineMarks(view, line);
    return [
      ...overlineMarks(view),
      ...threatMarks(game.threats, rules),
      ...(analysis && !gravity ? pointMarks(analysis) : []),
      ...(hint && isCell(hint) ? hintMarks(view, hint) : []),
    ];
  });
  const notes = $derived(analysis && gravity ? columnNotes(view, analysis) : []);
  const numbers = $derived(
    showsNumbers ? moveNumbers(game.moves.map(({ action }) => action)) : null,
  );

  narrateGame(() => game);
  $effect(() => {
    const action = hint;
    if (action) untrack(() => feedback.announce(spokenAction(t('hint'), action, rules)));
  });

  function pick(cell: Cell, repeated: boolean): Promise<boolean> | boolean {
    const againstComputer = game.players.some(({ kind }) => kind === 'computer');
    // A double click is one move against the computer, and two between people.
    const isEcho = repeated && (againstComputer || !gravity);
    return isEcho || app.run('move', { cell });
  }
</script>

<Stage {view}>
  {#snippet tools()}
    <MenuButton />
    <RuleButton
      variant={view.variant}
      onclick={() => (navigation.sheet = { kind: 'rules', rules })}
    />
    <IconButton
      action="analyse"
      label={t('analyse')}
      icon={ChartColumn}
      pressed={analysis !== null}
      onclick={() => app.run('analyse', { on: !analysis })}
    />
    <IconButton
      action="export"
      label={t('export')}
      icon={Share}
      onclick={() => (navigation.sheet = { kind: 'export', id: game.id, board: view })}
    />
    <IconButton action="new-game" label={t('new-game')} icon={Plus} onclick={openNewGame} />
  {/snippet}
  {#snippet players()}
    <Players
      seating={game}
      {rules}
      toAct={game.toAct}
      settled={!game.prompt}
      wins={game.score.wins}
    >
      {#snippet detail({ player })}
        {#if player.kind === 'computer' && game.level !== null}
          <LevelPicker level={game.level} />
        {/if}
      {/snippet}
    </Players>
  {/snippet}
  {#snippet board()}
    <Board {view} onpick={pick} {marks} {notes} {numbers} />
  {/snippet}
  {#snippet prompt()}<GamePrompt {game} />{/snippet}
  {#snippet details()}
    {#if analysis && !gravity && !game.outcome}
      <AnalysisList {analysis} {shown} onshow={(cell) => (shown = cell)} />
    {/if}
    <MoveList moves={game.moves} {rules} />
  {/snippet}
  {#snippet actions()}<GameActions {game} />{/snippet}
</Stage>

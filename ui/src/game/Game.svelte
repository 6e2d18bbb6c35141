<!-- The game at this device. -->
<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-no-axes-column';
  import { untrack } from 'svelte';
  import type { Mark } from '../board/marks';
  import { sentence } from '../coach/sentences';
  import { reasonMarks } from '../coach/verdicts';
  import IconButton from '../components/IconButton.svelte';
  import type { Cell, Player, PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { isCell, offeredCell, spokenAction } from '../i18n/words';
  import Face from '../opponents/Face.svelte';
  import { opponentName } from '../opponents/opponents';
  import { app } from '../state/app.svelte';
  import { feedback } from '../state/feedback.svelte';
  import StudyButton from '../study/StudyButton.svelte';
  import {
    columnNotes,
    hintMarks,
    lineMarks,
    moveNumbers,
    pointMarks,
    threatMarks,
  } from './advice';
  import AnalysisList from './AnalysisList.svelte';
  import Clock from './Clock.svelte';
  import ColorLabel from './ColorLabel.svelte';
  import GameActions from './GameActions.svelte';
  import GameBoard from './GameBoard.svelte';
  import GameMoves from './GameMoves.svelte';
  import GamePrompt from './GamePrompt.svelte';
  import GameTools from './GameTools.svelte';
  import LevelPicker from './LevelPicker.svelte';
  import MovesAndEnds from './MovesAndEnds.svelte';
  import { narrateGame } from './narration.svelte';
  import Players from './Players.svelte';
  import { hasColors } from './prompts';
  import { otherColor } from './seats';
  import Stage from './Stage.svelte';
  import { remaining } from './time';

  let { game }: { game: PlayView } = $props();

  /** The game with the computer under the name of its opponent at `level`, or else as recorded. */
  function named(level: number | null): PlayView {
    const name = (player: Player): Player =>
      player.kind === 'computer'
        ? { ...player, name: opponentName(level ?? player.level) }
        : player;
    return { ...game, players: [name(game.players[0]), name(game.players[1])] };
  }

  /** The cards show who plays next; a result names who played. */
  const seating = $derived(named(game.level));
  const told = $derived(game.outcome ? named(null) : seating);
  const level = $derived(game.level);
  const sentClock = $derived(game.clock);
  const look = $derived(game.look);
  const view = $derived(look?.board ?? game.board);
  const rules = $derived(view.variant.rules);
  /** Where pieces fall, a move is a column, and so is its analysis. */
  const gravity = $derived(view.gravity);
  const advice = $derived(app.snapshot.advice);
  const hint = $derived(advice.hint);
  const hinted = $derived(hint && (isCell(hint) ? hint : offeredCell(hint)));
  /** With the date on which it was read. */
  const clock = $derived.by(() => sentClock && { ...sentClock, read: Date.now() });
  const { analysis, pause } = $derived(advice);
  const showsNumbers = $derived(app.snapshot.settings.moveNumbers);

  /** The candidate whose line is on the board; any move clears it. */
  let shown = $derived<Cell | null>(view && null);

  /** Who had the win that the coach has stopped the game for. */
  const winner = $derived(pause?.missed ? otherColor(view.turn) : view.turn);
  const pointing = $derived(pause && !pause.reason && !look ? winner : null);

  const marks = $derived.by((): Mark[] => {
    if (look) return [];
    if (pause?.reason) {
      return reasonMarks(view, pause.reason, pause.cells, otherColor(view.turn), winner);
    }
    const line = analysis?.candidates.find(({ cell }) => cell === shown)?.line;
    if (line) return lineMarks(view, line);
    return [
      ...threatMarks(game.threats, rules),
      ...(hinted ? hintMarks(view, hinted) : []),
      // Last, so that the hinted point's value lies on top.
      ...(analysis && !gravity ? pointMarks(analysis) : []),
    ];
  });
  const notes = $derived(analysis && gravity && !look ? columnNotes(view, analysis) : []);
  const numbers = $derived(
    showsNumbers ? moveNumbers(game.moves.map(({ action }) => action)) : null,
  );

  narrateGame(() => told);
  $effect(() => {
    const action = hint;
    if (!action) return;
    untrack(() => {
      const one = spokenAction(t('hint'), action, rules);
      const two = advice.hintReason && sentence('hint', advice.hintReason, view.turn, rules);
      feedback.announce(two ? t('sentences', { one, two }) : one);
    });
  });

  function pick(cell: Cell, repeated: boolean): Promise<boolean> | boolean {
    if (look) return app.run('look', { to: null });
    if (pause) return repeated || app.run('guess', { cell });
    const againstComputer = game.players.some(({ kind }) => kind === 'computer');
    // A double click is one move against the computer, and two between people.
    const isEcho = repeated && (againstComputer || !gravity);
    return isEcho || app.run('move', { cell });
  }
</script>

<Stage {view}>
  {#snippet tools()}
    <GameTools {game}>
      <span class="wide-only"><StudyButton {game} /></span>
      <IconButton
        action="analyse"
        label={t('analyse')}
        icon={ChartColumn}
        pressed={analysis !== null}
        onclick={() => app.run('analyse', { on: !analysis })}
      />
    </GameTools>
  {/snippet}
  {#snippet players()}
    <Players {seating} {rules} toAct={game.toAct} settled={hasColors(game)} wins={game.score.wins}>
      {#snippet face()}{#if level}<Face {level} />{/if}{/snippet}
      {#snippet detail({ seat, index, player, color })}
        {#if player.kind === 'computer' && level !== null}
          <LevelPicker {level} />
        {/if}
        {#if clock}
          {const running = $derived(clock.running === seat)}
          <Clock
            time={running ? remaining(clock.left[index], clock.read) : clock.left[index]}
            {running}
          />
        {:else if player.kind !== 'computer' && hasColors(game)}
          <ColorLabel {color} {rules} />
        {/if}
      {/snippet}
    </Players>
  {/snippet}
  {#snippet board()}
    <GameBoard
      game={look ?? game}
      gameId={game.id}
      onpick={pick}
      {marks}
      {notes}
      {numbers}
      {pointing}
    />
  {/snippet}
  {#snippet prompt()}<GamePrompt game={told} />{/snippet}
  {#snippet details()}
    {#if analysis && !gravity && !game.outcome && !look}
      <AnalysisList {analysis} {shown} onshow={(cell) => (shown = cell)} />
    {/if}
    <MovesAndEnds game={told}>
      <GameMoves game={told} isSilent={game.board.stones.length > 0 || game.prompt !== null} />
    </MovesAndEnds>
  {/snippet}
  {#snippet actions()}<GameActions {game} />{/snippet}
</Stage>

<style>
  /* A phone needs the room for the game's name, and reaches the study through the review. */
  .wide-only {
    display: none;
  }

  @container screen (width >= 30rem) {
    .wide-only {
      display: contents;
    }
  }
</style>

<!-- A game by message on the board. It has no hint, analysis, restart or named copy. -->
<script lang="ts">
  import { moveNumbers } from '../game/advice';
  import ColorLabel from '../game/ColorLabel.svelte';
  import GameBoard from '../game/GameBoard.svelte';
  import GameMoves from '../game/GameMoves.svelte';
  import GameTools from '../game/GameTools.svelte';
  import { narrateGame } from '../game/narration.svelte';
  import Players from '../game/Players.svelte';
  import { hasColors } from '../game/prompts';
  import Stage from '../game/Stage.svelte';
  import type { Cell, MessageGame, PlayView } from '../generated/types';
  import { app } from '../state/app.svelte';
  import MessageActions from './MessageActions.svelte';
  import MessagePrompt from './MessagePrompt.svelte';

  let { game, message }: { game: PlayView; message: MessageGame } = $props();

  const look = $derived(game.look);
  const view = $derived(look?.board ?? game.board);
  const rules = $derived(view.variant.rules);
  const numbers = $derived(
    app.snapshot.settings.moveNumbers ? moveNumbers(game.moves.map(({ action }) => action)) : null,
  );

  narrateGame(() => game);

  function pick(cell: Cell, repeated: boolean): Promise<boolean> | boolean {
    if (look) return app.run('look', { to: null });
    return repeated || app.run('move', { cell });
  }
</script>

<Stage {view}>
  {#snippet tools()}
    <GameTools {game} />
  {/snippet}
  {#snippet players()}
    <Players
      seating={game}
      {rules}
      toAct={game.toAct}
      settled={hasColors(game)}
      wins={game.score.wins}
    >
      {#snippet detail({ color })}
        {#if hasColors(game)}
          <ColorLabel {color} {rules} />
        {/if}
      {/snippet}
    </Players>
  {/snippet}
  {#snippet board()}
    <GameBoard game={look ?? game} gameId={game.id} onpick={pick} {numbers} />
  {/snippet}
  {#snippet prompt()}<MessagePrompt {game} {message} />{/snippet}
  {#snippet details()}
    <GameMoves {game} isSilent={message.stage !== 'move'} />
  {/snippet}
  {#snippet actions()}<MessageActions {game} {message} />{/snippet}
</Stage>

<!-- A game by message on the board. It has no hint, analysis, restart or named copy. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Share from '@lucide/svelte/icons/share';
  import IconButton from '../components/IconButton.svelte';
  import { moveNumbers } from '../game/advice';
  import GameBoard from '../game/GameBoard.svelte';
  import MoveList from '../game/MoveList.svelte';
  import { narrateGame } from '../game/narration.svelte';
  import { openNewGame } from '../game/open-new-game';
  import Players from '../game/Players.svelte';
  import { hasColors } from '../game/prompts';
  import RuleButton from '../game/RuleButton.svelte';
  import { seated } from '../game/seats';
  import Stage from '../game/Stage.svelte';
  import type { Cell, MessageGame, PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName } from '../i18n/words';
  import MenuButton from '../shell/MenuButton.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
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
    <MenuButton />
    <RuleButton
      variant={view.variant}
      onclick={() => (navigation.sheet = { kind: 'rules', rules, opening: game.opening })}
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
      settled={hasColors(game)}
      wins={game.score.wins}
    >
      {#snippet detail({ color })}
        {#if hasColors(game)}
          <span class="color muted" aria-hidden="true">{colorName(color, rules)}</span>
        {/if}
      {/snippet}
    </Players>
  {/snippet}
  {#snippet board()}
    <GameBoard game={look ?? game} gameId={game.id} onpick={pick} {numbers} />
  {/snippet}
  {#snippet prompt()}<MessagePrompt {game} {message} />{/snippet}
  {#snippet details()}
    <MoveList
      opening={game.openingName}
      moves={game.moves}
      empty={message.stage === 'move' ? undefined : ''}
      {rules}
      names={{ one: seated(game, 'one', rules).label, two: seated(game, 'two', rules).label }}
      current={(look?.at ?? game.moves.length) - 1}
      onpick={(index) => app.run('look', { to: index + 1 })}
      steps
    />
  {/snippet}
  {#snippet actions()}<MessageActions {game} {message} />{/snippet}
</Stage>

<style>
  .color {
    font-size: var(--text-xs);
    font-weight: 800;
  }
</style>

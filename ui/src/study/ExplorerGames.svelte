<!-- A page of the games that reached the position, newest first. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import IconButton from '../components/IconButton.svelte';
  import PageTurner from '../components/PageTurner.svelte';
  import type { ExploredGame, Exploration, RuleSet, Status } from '../generated/types';
  import { language, t } from '../i18n/messages.svelte';
  import { colorName } from '../i18n/words';
  import { addLine } from './open.svelte';

  const SCORES: Record<Status, string> = {
    'first-won': '1–0',
    'second-won': '0–1',
    draw: '½–½',
    playing: '',
  };

  interface Props {
    found: Exploration;
    rules: RuleSet;
    onopen: (game: ExploredGame) => unknown;
    onturn: (page: number) => void;
  }

  let { found, rules, onopen, onturn }: Props = $props();

  const players = ({ names: [one, two] }: ExploredGame): string =>
    t('versus', { one: one || colorName('first', rules), two: two || colorName('second', rules) });

  function facts({ title, date }: ExploredGame): string {
    const day = new Date(date).toLocaleDateString(language(), { dateStyle: 'medium' });
    return [title, date ? day : ''].filter(Boolean).join(' · ');
  }
</script>

<ul>
  {#each found.games as game (JSON.stringify(game.source))}
    <li>
      <button class="game" data-action="study-game" onclick={() => onopen(game)}>
        <span class="clip">{players(game)}</span>
        <strong>{SCORES[game.status]}</strong>
        <span class="clip muted facts">{facts(game)}</span>
      </button>
      <IconButton
        action="add-game"
        label={t('explorer-add')}
        icon={Plus}
        disabled={game.rest.length === 0}
        onclick={() => addLine(game.rest)}
      />
    </li>
  {/each}
</ul>
{#if found.pages > 1}
  <div class="pager small">
    <PageTurner page={found.page} pages={found.pages} {onturn} />
  </div>
{/if}

<style>
  li,
  .pager {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .game {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    column-gap: var(--space-2);
    min-width: 0;
    min-height: var(--target);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    font-size: var(--text-s);
    outline-offset: -3px;
    text-align: left;
  }

  .game:hover {
    background: var(--accent-soft);
  }

  .facts {
    grid-column: 1 / -1;
    font-size: var(--text-xs);
  }
</style>

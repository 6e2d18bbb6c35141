<!-- An account's ratings and results, and its recent games. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { familyOf } from '../../board/look';
  import Piece from '../../board/Piece.svelte';
  import type { ProfileView, RecentGame } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { dateText, variantName } from '../../i18n/words';
  import { navigation } from '../../state/navigation.svelte';
  import { tell } from '../ask.svelte';

  let { profile }: { profile: ProfileView } = $props();

  function resultOf({ color, winner }: RecentGame): [message: string, tone: string] {
    if (!winner) return ['online-drawn', 'plain'];
    return winner === color ? ['online-won', 'good'] : ['online-lost', 'bad'];
  }

  async function open(id: string): Promise<void> {
    if (await tell('online_open', { id })) navigation.go('game');
  }
</script>

<div class="records">
  {#each ['four', 'five'] as const as game (game)}
    {const record = $derived(profile[game])}
    <div class="card" data-record={game}>
      <h3><Piece color="first" family={game} /> {t(`game-${game}`)}</h3>
      <dl>
        <div class="rating">
          <dt>{t('online-rating')}</dt>
          <dd>
            <span data-figure="rating">{record.rating}</span>
            <span class="muted small">
              {t('online-deviation', { deviation: record.deviation })}
            </span>
          </dd>
        </div>
        {#each ['games', 'wins', 'draws'] as const as figure (figure)}
          <div>
            <dt>{t(`online-${figure}`)}</dt>
            <dd data-figure={figure}>{record[figure]}</dd>
          </div>
        {/each}
      </dl>
    </div>
  {/each}
</div>
<p class="muted small">{t('online-rating-about')}</p>
<h3>{t('online-recent')}</h3>
{#if profile.recent.length}
  <ul class="card">
    {#each profile.recent as game, index (index)}
      {const [result, tone] = $derived(resultOf(game))}
      {const name = $derived(game.opponent || t('online-deleted-player'))}
      <li>
        <button data-recent={game.id} onclick={() => open(game.id)}>
          <Piece color={game.color} family={familyOf(game.variant.rules)} />
          <span class="words">
            <strong>{t('online-against', { name })}</strong>
            <span class="muted small">{variantName(game.variant)} · {dateText(game.ended)}</span>
          </span>
          <span class="badge tone-{tone}">{t(result)}</span>
          <ChevronRight size={20} />
        </button>
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">{t('online-no-recent')}</p>
{/if}

<style>
  .records {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-3);
  }

  .records h3 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
  }

  dt {
    color: var(--muted);
    font-size: var(--text-xs);
  }

  dd {
    font-size: var(--text-l);
    font-weight: 900;
  }

  .rating {
    flex: 1 1 auto;
    color: var(--accent);
  }

  dd .small {
    font-weight: 600;
  }

  ul {
    padding: var(--space-1);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: var(--space-2);
    border-radius: var(--space-4);
    text-align: left;
  }

  button:hover strong {
    color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1 1 7rem;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 800;
  }
</style>

<script lang="ts">
  import Segmented from '../components/Segmented.svelte';
  import type { Family } from '../generated/types';
  import { t } from '../i18n/messages.svelte';

  let { game = $bindable() }: { game: Family } = $props();
  const GAMES: readonly Family[] = ['four', 'five'];
</script>

<Segmented
  label={t('screen-game')}
  hideLabel
  name="game"
  options={GAMES.map((value) => ({ value, label: t(`game-${value}`) }))}
  value={game}
  onchange={(value) => (game = value)}
/>

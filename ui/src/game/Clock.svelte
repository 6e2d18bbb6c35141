<!-- A player's time, on their card. -->
<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import { remaining } from '../online/room/time';
  import { clockText } from '../online/words';

  interface Props {
    /** Milliseconds. */
    left: number;
    /** The date from which they have been running, if they are. */
    since: number | null;
  }

  let { left, since }: Props = $props();

  const LOW_MS = 20_000;

  const time = $derived(since === null ? left : remaining(left, since));
</script>

<span
  class={{ running: since !== null, low: time < LOW_MS }}
  role="timer"
  aria-label={t('online-time-left')}
  data-clock={since === null ? '' : 'running'}
>
  {clockText(time)}
</span>

<style>
  span {
    color: var(--muted);
    font-weight: 900;
    font-variant-numeric: tabular-nums;
  }

  .running {
    color: var(--accent);
  }

  .low {
    color: var(--bad);
  }

  @container screen (width >= 36rem) and (height >= 34rem) {
    span {
      font-size: var(--text-l);
    }
  }
</style>

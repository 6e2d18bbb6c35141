<!-- The way into one game's daily puzzle, with how the player stands in it. -->
<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar';
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import type { PuzzleStanding } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { currentStreak, hasSolvedToday, openDaily } from './open';
  import Way from './Way.svelte';

  let { standing, title }: { standing: PuzzleStanding; title: string } = $props();
  const isDone = $derived(hasSolvedToday(standing));
</script>

<Way
  action="daily-{standing.game}"
  icon={isDone ? CalendarCheck : Calendar}
  {title}
  detail={t(isDone ? 'daily-done' : 'daily-open', { days: currentStreak(standing) })}
  {isDone}
  onclick={() => openDaily(standing.game)}
/>

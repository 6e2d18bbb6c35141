<!-- Learn: the next lesson, the course that it belongs to, and the puzzles. -->
<script lang="ts">
  import Segmented from '../components/Segmented.svelte';
  import { t } from '../i18n/messages.svelte';
  import { shown } from './course.svelte';
  import CoursePath from './CoursePath.svelte';
  import NextLesson from './NextLesson.svelte';
  import OwnMistakes from '../puzzles/OwnMistakes.svelte';
  import PuzzleHub from '../puzzles/PuzzleHub.svelte';
  import Page from '../shell/Page.svelte';
  import { app } from '../state/app.svelte';

  const courses = $derived(app.snapshot.coach.courses);
  const games = $derived(courses?.games.map(({ game }) => game) ?? []);
  const chosen = $derived(shown.game ?? courses?.latest ?? 'four');
  const course = $derived(courses?.games.find(({ game }) => game === chosen));
</script>

<Page title={t('screen-practice')}>
  {#if course}
    <Segmented
      label={t('learn-game')}
      name="course"
      options={games.map((game) => ({ value: game, label: t(`game-${game}`) }))}
      value={chosen}
      onchange={(game) => (shown.game = game)}
      hideLabel
    />
    <NextLesson {course} />
    <CoursePath {course} />
    <div class="cards">
      {#each [chosen, ...games.filter((game) => game !== chosen)] as game (game)}
        <PuzzleHub {game} />
      {/each}
    </div>
    <OwnMistakes />
  {:else}
    <p class="muted" role="status">{t('library-reading')}</p>
  {/if}
</Page>

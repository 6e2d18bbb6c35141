<script lang="ts">
  import { app } from '../state/app.svelte';
  import { desk } from './desk.svelte';
  import Drill from './Drill.svelte';
  import SetupEditor from './SetupEditor.svelte';
  import Study from './Study.svelte';

  const study = $derived(app.snapshot.study.open);
</script>

{#if study?.drill}
  <Drill {study} drill={study.drill} />
{:else if study && desk.isSettingUp}
  <SetupEditor {study} onclose={() => (desk.isSettingUp = false)} />
{:else if study}
  <Study {study} />
{/if}

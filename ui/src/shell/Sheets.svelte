<!-- The dialog that the navigation has open. -->
<script lang="ts">
  import ReportDialog from '../coach/ReportDialog.svelte';
  import NewGameDialog from '../game/NewGameDialog.svelte';
  import RulesDialog from '../game/RulesDialog.svelte';
  import SaveDialog from '../game/SaveDialog.svelte';
  import ExportDialog from '../library/ExportDialog.svelte';
  import OpenDialog from '../library/OpenDialog.svelte';
  import RenameDialog from '../library/RenameDialog.svelte';
  import { app } from '../state/app.svelte';
  import MessageSheets from '../message/MessageSheets.svelte';
  import { navigation } from '../state/navigation.svelte';
  import KeysDialog from './KeysDialog.svelte';

  const sheet = $derived(navigation.sheet);
  const onclose = (): void => navigation.close();
</script>

<MessageSheets />
{#if sheet?.kind === 'new-game'}
  <NewGameDialog wish={sheet} {onclose} />
{:else if sheet?.kind === 'rules'}
  <RulesDialog rules={sheet.rules} opening={sheet.opening} {onclose} />
{:else if sheet?.kind === 'report' && app.snapshot.coach.review}
  <ReportDialog review={app.snapshot.coach.review} {onclose} />
{:else if sheet?.kind === 'keys'}
  <KeysDialog {onclose} />
{:else if sheet?.kind === 'save'}
  <SaveDialog {onclose} />
{:else if sheet?.kind === 'open'}
  <OpenDialog {onclose} />
{:else if sheet?.kind === 'rename'}
  <RenameDialog command="rename" id={sheet.id} title={sheet.title} {onclose} />
{:else if sheet?.kind === 'export'}
  <ExportDialog id={sheet.id} board={sheet.board} {onclose} />
{/if}

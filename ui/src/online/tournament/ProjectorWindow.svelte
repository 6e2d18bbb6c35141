<!-- The projector's screen over the whole window. The boards are asked for while it is open. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import IconButton from '../../components/IconButton.svelte';
  import { modal } from '../../components/modal';
  import type { RoomLink, RoomView, TournamentView } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import OnlineBanner from '../OnlineBanner.svelte';
  import Projector from './Projector.svelte';

  interface Props {
    view: TournamentView;
    /** The organiser's own board, while its game goes on. */
    room: RoomView | null;
    links: RoomLink[];
    up: boolean;
    onboards: (wanted: boolean) => unknown;
    onclose: () => void;
  }

  let { view, room, links, up, onboards, onclose }: Props = $props();

  onMount(() => void onboards(true));

  function close(): void {
    onboards(false);
    onclose();
  }
</script>

<dialog aria-label={t('tournament-projector')} {@attach modal(close)}>
  <OnlineBanner {room} tournament={view} {up} ongo={close} />
  <div>
    <Projector {view} {links} {up}>
      {#snippet tools()}<IconButton
          action="close"
          label={t('close')}
          icon={X}
          onclick={close}
        />{/snippet}
    </Projector>
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: var(--inset-top) var(--inset-right) var(--inset-bottom) var(--inset-left);
    border: 0;
    background: var(--page);
    color: inherit;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  div {
    container: screen / size;
    flex: 1;
    overflow: hidden auto;
  }
</style>

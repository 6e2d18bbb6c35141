<!-- Opens the drawer, wherever the rail does not show every screen. -->
<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import IconButton from '../components/IconButton.svelte';
  import { t } from '../i18n/messages.svelte';
  import { navigation } from '../state/navigation.svelte';
</script>

<div>
  <IconButton
    action="menu"
    label={t('menu')}
    icon={Menu}
    onclick={() => (navigation.sheet = { kind: 'menu' })}
  />
</div>

<style>
  div {
    display: flex;
  }

  @container window (width >= 56rem) and (height >= 34rem) {
    div {
      display: none;
    }
  }
</style>

<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import Account from '../online/Account.svelte';
  import Page from '../shell/Page.svelte';
</script>

<Page title={t('screen-me')}>
  <Account />
</Page>

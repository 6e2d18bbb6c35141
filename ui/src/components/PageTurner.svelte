<!-- The way to the page before and the page after. Pages count from 0. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { t } from '../i18n/messages.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    page: number;
    pages: number;
    onturn: (page: number) => void;
  }

  let { page, pages, onturn }: Props = $props();
</script>

<IconButton
  action="previous-page"
  label={t('page-previous')}
  icon={ChevronLeft}
  disabled={page === 0}
  onclick={() => onturn(page - 1)}
/>
<span>{t('page-of', { page: page + 1, pages })}</span>
<IconButton
  action="next-page"
  label={t('page-next')}
  icon={ChevronRight}
  disabled={page + 1 === pages}
  onclick={() => onturn(page + 1)}
/>

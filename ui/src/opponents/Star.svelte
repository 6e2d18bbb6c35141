<!-- A gold star, as large as the text round it. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
</script>

<Star size="1.15em" fill="#ffc91f" color="#a86d00" strokeWidth={1.5} />

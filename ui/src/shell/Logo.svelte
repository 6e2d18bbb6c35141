<script lang="ts">
  let { size }: { size: number } = $props();
  const PLACES = [14, 32, 50];
  const FILLS = ['', '', '#ffc91f', '', '#ffc91f', '#f0443f', '#ffc91f', '#f0443f', '#f0443f'];
</script>

<svg viewBox="0 0 64 64" width={size} height={size} aria-hidden="true">
  <rect width="64" height="64" rx="15" fill="#2148c9" />
  {#each FILLS as fill, index (index)}
    <circle
      cx={PLACES[index % 3]}
      cy={PLACES[Math.floor(index / 3)]}
      r="7.4"
      fill={fill || '#132c8c'}
    />
  {/each}
</svg>

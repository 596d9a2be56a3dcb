<!-- A readout whose new text slides in from the side. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#key text}<span>{text}</span>{/key}

<style>
  span {
    display: block;
    white-space: nowrap;
    animation: arrive var(--page) var(--ease);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: var(--target);
    }
  }
</style>

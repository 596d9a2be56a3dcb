<!-- One line of text that shrinks rather than overflow. -->
<script lang="ts" module>
  // Scaling changes no layout, so it cannot set the observer off again.
  const observer = new ResizeObserver((entries) => {
    const lines = entries.map(({ target }) => (target.firstElementChild ?? target) as HTMLElement);
    const scales = lines.map((line) => (line.parentElement?.clientWidth ?? 0) / line.offsetWidth);
    lines.forEach((line, index) => {
      const scale = scales[index] ?? 1;
      line.style.scale = scale < 1 ? String(scale * 0.99) : '';
    });
  });

  function watch(element: Element): () => void {
    observer.observe(element);
    return () => observer.unobserve(element);
  }
</script>

<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<span class="fit" {@attach watch}><span {@attach watch}>{text}</span></span>

<style>
  .fit {
    display: block;
    /* Room for the tail of a j, which starts left of the text. */
    margin-left: -0.1em;
    overflow-x: clip;
    white-space: pre;
  }
  .fit > span {
    display: inline-block;
    padding-left: 0.1em;
    transform-origin: left center;
  }
</style>

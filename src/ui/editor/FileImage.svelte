<script lang="ts">
  import type { HTMLImgAttributes } from 'svelte/elements';
  import type { SkillFile } from '../../core/skill/skill';
  import { showImage } from './images';

  const { file, alt, ...rest }: { file: SkillFile; alt: string } & HTMLImgAttributes = $props();
  const { path, bytes } = $derived(file);
</script>

<img {alt} {...rest} {@attach (image: HTMLImageElement) => showImage(image, path, bytes)} />

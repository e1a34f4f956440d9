<!-- @component The skills and their files, as an ARIA tree with one tab stop. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { parentOf } from '../../core/skill/paths';
  import { selection } from '../../workspace/selection.svelte';
  import { commandFor, matchesShortcut } from '../kit/command';
  import { openMenu } from '../kit/overlays';
  import { narrowScreen } from '../kit/screen';
  import VirtualList from '../kit/VirtualList.svelte';
  import { act, nodeCommands } from './commands';
  import { createTypeahead, rowAfterKey } from './navigation';
  import { folderKey, type Row } from './rows';
  import { tree } from './tree.svelte';
  import TreeRow from './TreeRow.svelte';

  const typeahead = createTypeahead();
  let list = $state<{ reveal: (index: number) => void }>();
  let frame = $state<HTMLElement>();
  let dragged = $state.raw<Row>();
  let dropKey = $state<string>();

  // When the cursor's row goes, the one that takes its place gets the cursor.
  let lastIndex = 0;
  const cursorIndex = $derived.by(() => {
    const found = tree.rows.findIndex(({ key }) => key === tree.cursor);
    return (lastIndex = found === -1 ? Math.min(lastIndex, tree.rows.length - 1) : found);
  });

  // The tree follows whichever file is opened, from wherever.
  $effect(() => {
    if (!selection.fileId) return;
    untrack(() => {
      const { skill, file } = selection;
      if (!skill || !file) return;
      tree.expandTo(skill.id, file.path);
      if (tree.cursor !== skill.id) tree.cursor = file.id;
      void tick().then(() => list?.reveal(cursorIndex));
    });
  });

  async function focusRow(index: number) {
    tree.cursor = tree.rows[index]?.key;
    list?.reveal(index);
    await tick();
    frame?.querySelector<HTMLElement>('[role=treeitem][tabindex="0"]')?.focus();
  }

  /** Runs something that may remove the focused row, and sees to it that the focus is not lost. */
  async function keepingFocus(work: unknown) {
    await work;
    await tick();
    if (document.activeElement === document.body) await focusRow(cursorIndex);
  }

  function activate(row: Row, entersEditor: boolean) {
    if (row.kind === 'file' && entersEditor) return selection.goTo(row.skillId, row.path);
    if (row.kind === 'file') return selection.open(row.skillId, row.path);
    const opensSkill = row.kind === 'skill' && row.skillId !== selection.skillId;
    if (opensSkill) selection.open(row.skillId);
    tree.setExpanded(row.key, opensSkill || !row.isExpanded);
  }

  function showMenu(row: Row, event: MouseEvent) {
    event.preventDefault();
    const point = new DOMRect(event.clientX, event.clientY);
    void keepingFocus(openMenu(row.name, point, nodeCommands(row)));
  }

  function onclick(row: Row, event: MouseEvent) {
    const target = event.target instanceof Element ? event.target : undefined;
    const part = target?.closest<HTMLElement>('[data-part]')?.dataset.part;
    if (part === 'menu') showMenu(row, event);
    else if (event.shiftKey) tree.checkRange([...selection.checked].at(-1) ?? '', row.skillId);
    else if (part === 'tick' || event.ctrlKey || event.metaKey) tree.toggleChecked(row.skillId);
    else if (part === 'twisty' && row.kind !== 'file') tree.setExpanded(row.key, !row.isExpanded);
    else activate(row, narrowScreen.current || event.detail > 1);
  }

  /** Returns whether the key meant anything. */
  function handleKey(row: Row, index: number, event: KeyboardEvent): boolean {
    const { key } = event;
    const command = commandFor(event, nodeCommands(row).flat());
    if (key === 'Delete' && selection.checked.has(row.key)) {
      void keepingFocus(act(({ removeSkills }) => removeSkills([...selection.checked])));
    } else if (command) void keepingFocus(command.run());
    else if (matchesShortcut(event, 'Mod+A')) tree.checkShown();
    else if (key === 'Escape') selection.check([]);
    else if (key === ' ' && row.kind === 'skill') tree.toggleChecked(row.skillId);
    else if (key === 'Enter' || key === ' ') activate(row, key === 'Enter');
    else if (key === 'ArrowRight' && row.isExpanded === false) tree.setExpanded(row.key, true);
    else if (key === 'ArrowLeft' && row.isExpanded) tree.setExpanded(row.key, false);
    else {
      const next = rowAfterKey(tree.rows, index, key) ?? typeahead(tree.rows, index, event);
      if (next === undefined) return false;
      void focusRow(next);
    }
    return true;
  }

  function ondragstart(row: Row, event: DragEvent) {
    dragged = row;
    event.dataTransfer?.setData('application/x-skill-path', row.path);
  }

  function ondragover({ kind, skillId, path }: Row, event: DragEvent) {
    if (!dragged) return;
    event.preventDefault();
    dropKey = folderKey(skillId, kind === 'file' ? parentOf(path) : path);
  }

  function ondrop(row: Row, event: DragEvent) {
    const node = dragged;
    if (!node) return;
    event.preventDefault();
    dragged = dropKey = undefined;
    void act(({ move, folderOf }) => move(node, folderOf(row)));
  }
</script>

<div class="frame" bind:this={frame}>
  <VirtualList
    bind:this={list}
    role="tree"
    aria-label="Skills"
    items={tree.rows}
    rowHeight={narrowScreen.current ? 38 : 26}
    keyOf={({ key }) => key}
    pinned={cursorIndex}
  >
    {#snippet row(row, index)}
      <TreeRow
        {row}
        isDropTarget={row.key === dropKey}
        tabindex={index === cursorIndex ? 0 : -1}
        draggable={row.kind !== 'skill'}
        onfocus={() => (tree.cursor = row.key)}
        onclick={(event) => onclick(row, event)}
        oncontextmenu={(event) => showMenu(row, event)}
        onkeydown={(event) => handleKey(row, index, event) && event.preventDefault()}
        ondragstart={(event) => ondragstart(row, event)}
        ondragover={(event) => ondragover(row, event)}
        ondrop={(event) => ondrop(row, event)}
        ondragend={() => (dragged = dropKey = undefined)}
      />
    {/snippet}
  </VirtualList>
</div>

<style>
  .frame {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>

import { mount } from 'svelte';
import { exampleSkill } from './core/starters/starters';
import App from './ui/shell/App.svelte';
import { library } from './workspace/library.svelte';

const skill = exampleSkill();
library.place('storage', [{ id: skill.id, skill }]);
mount(App, { target: document.body });

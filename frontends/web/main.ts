import '$generated/tokens.css';
import '$kit/base.css';

import { mount } from 'svelte';

import { app } from '$host/app.svelte';
import { start } from '$host/start';
import { addDrawings, type Drawing } from '$kit/drawings';

import Main from './shell/Main.svelte';
import { warmUp } from './shell/warm_up';

addDrawings(import.meta.glob<Drawing>('./**/*.svelte', { eager: true, import: 'default' }));
mount(Main, { target: document.body });
void start(app);
void warmUp();

import { mount } from 'svelte';
import App from './ui/App.svelte';
import { startApp } from './ui/app.ts';
import './ui/theme.css';

mount(App, { target: document.body, props: { app: startApp() } });

import { createApp, createSSRApp } from 'vue';
import App from './App.vue';

const target = document.querySelector('main')!;
(target.firstChild ? createSSRApp : createApp)(App).mount(target);

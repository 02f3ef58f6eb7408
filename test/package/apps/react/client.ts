import { createElement } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import App from './App.js';

const target = document.querySelector('main')!;
if (target.firstChild) hydrateRoot(target, createElement(App));
else createRoot(target).render(createElement(App));

// .storybook/generated-stories.ts adds a story here for each built-in effect.
export default { title: 'Effects' };

// .storybook/generated-stories.ts adds a story here for each page of the manual.
export default { title: 'Manual' };

// The library's main entry loads its grammar of CSS from files, which a bundle lacks. These two parts need none.
declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree'
}
declare module 'css-tree/generator' {
  export { generate as default } from 'css-tree'
}

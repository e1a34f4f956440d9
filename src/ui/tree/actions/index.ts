export * from './paths';
export * from './skills';

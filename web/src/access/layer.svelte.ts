/** All outside a modal dialog is silent and can't be tapped, so what must always work lives in the topmost one. */
export const layer: { top: Element } = $state({ top: document.body });

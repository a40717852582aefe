// The toolbar button opens the panel. All else happens there.
if (chrome.sidePanel) {
  chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
} else {
  const { sidebarAction } = /** @type {{ sidebarAction: { toggle(): void } }} */ (/** @type {unknown} */ (chrome));
  chrome.action.onClicked.addListener(() => sidebarAction.toggle());
}

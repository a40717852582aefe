// The toolbar button opens the panel. All else happens there.
if (chrome.sidePanel) {
  chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
} else {
  const { sidebarAction } = /** @type {{ sidebarAction: { toggle(): void } }} */ (/** @type {unknown} */ (chrome));
  chrome.action.onClicked.addListener(() => sidebarAction.toggle());
}

// Set-up opens on first use, and not for someone who has a profile from another browser.
chrome.runtime.onInstalled.addListener(async ({ reason }) => {
  if (reason !== 'install') return;
  const request = { protocol: 1, id: 1, command: 'setup get', args: {} };
  const reply = await chrome.runtime.sendNativeMessage('io.jobwalk.host', request).catch(() => null);
  if (!reply?.result?.has_profile) await chrome.tabs.create({ url: 'dashboard.html#/setup' });
});

// The answers of a released form that was sent with the panel closed wait here until it opens.
chrome.runtime.onMessage.addListener((message, { tab, frameId }) => {
  if (tab) void chrome.storage.session.set({ [`passed:${tab.id}`]: { frameId, message } });
});

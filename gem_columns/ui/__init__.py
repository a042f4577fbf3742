"""The toolkit that screens are made with: pages, menus, the view stack, prompts, toasts and widgets."""

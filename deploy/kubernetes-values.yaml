# Values for the Zero to JupyterHub chart. Add hub.config with your authenticator, and an ingress.
singleuser:
  # Built from binder/, which enables the book's server extension.
  image:
    name: REGISTRY/mixbook
    tag: "1"
  defaultUrl: /voila/render/notebooks/index.ipynb
  cmd: [jupyterhub-singleuser, --Capacity.limit=4]
  # Games are saved in the reader's browser.
  storage:
    type: none
  memory:
    guarantee: 256M
    limit: 512M
  cpu:
    guarantee: 0.02
    limit: 1
cull:
  enabled: true
  timeout: 1800

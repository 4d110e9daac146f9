FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --ignore-scripts
COPY . .
# Only the build needs the compiler.
RUN npm run build && npm uninstall typescript --omit=dev --ignore-scripts

FROM node:24-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/assets /app/assets
RUN install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:///data/pips.sqlite STATUS_PORT=9216
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.STATUS_PORT}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
# With many tables, this flag keeps the daily backup from leaving a large heap behind.
ENTRYPOINT ["node", "--no-allocation-site-pretenuring", "/app/dist/src/cli.js"]

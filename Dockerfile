FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
# Next's compiler is only for building.
RUN npm ci && npm prune --omit=dev --ignore-scripts && rm -rf .next/cache node_modules/@next/swc-*

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/next.config.js ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/.next .next
COPY --from=build /app/dist dist
COPY --from=build /app/presets presets
COPY --from=build /app/prisma/migrations prisma/migrations
RUN ln -s /app/dist/lawspeaker.js /usr/local/bin/lawspeaker && install -d -o node -g node /data

# Makes glibc give large blocks back as they are freed.
ENV MALLOC_MMAP_THRESHOLD_=131072
ENV HOST=0.0.0.0 PORT=3000 LAWSPEAKER_DATA=/data
USER node
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD node -e "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then((r) => process.exit(r.ok ? 0 : 1))"
CMD ["lawspeaker", "serve"]

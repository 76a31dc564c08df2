apiVersion: batch/v1
kind: CronJob
metadata:
  name: sync
spec:
  schedule: "* */3 * * *"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: OnFailure
          containers:
            - name: sync
              image: shop/sync:1.0

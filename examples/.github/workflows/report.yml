name: Monthly report

on:
  schedule:
    # The first Monday of the month
    - cron: '13 10 1-7 * 1'

jobs:
  report:
    runs-on: ubuntu-latest
    steps:
      - run: ./report.sh

// Answers for robfig/cron, with its default parser.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/robfig/cron"
)

func main() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); fmt.Println() {
		question := strings.SplitN(lines.Text(), "|", 3)
		schedule, err := cron.ParseStandard(question[2])
		if err != nil {
			fmt.Print("invalid")
			continue
		}
		zone, _ := time.LoadLocation(question[0])
		second, _ := strconv.ParseInt(question[1], 10, 64)
		run := schedule.Next(time.Unix(second, 0).In(zone))
		for count := 0; count < 5 && !run.IsZero(); count++ {
			fmt.Print(run.Unix(), " ")
			run = schedule.Next(run)
		}
	}
}

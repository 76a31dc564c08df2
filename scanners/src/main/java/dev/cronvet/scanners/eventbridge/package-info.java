/** Amazon EventBridge's rules and schedules, in CloudFormation, SAM, Serverless and Terraform. */
@NullMarked
package dev.cronvet.scanners.eventbridge;

import org.jspecify.annotations.NullMarked;

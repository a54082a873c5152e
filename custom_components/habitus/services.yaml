start_activity:
  fields:
    activity: &activity
      required: true
      selector:
        entity:
          filter: &activities
            integration: habitus
            domain: binary_sensor
            device_class: running

end_activity:
  fields:
    activity: *activity

add_object:
  fields:
    activity: *activity
    object:
      required: true
      selector:
        entity:
    sustaining:
      default: false
      selector:
        boolean:

remove_object:
  fields:
    activity: *activity
    object:
      required: true
      selector:
        entity:

confirm_episode:
  fields:
    activity: *activity
    at: &time
      example: "2027-01-02 07:15:00"
      selector:
        datetime:

relabel_episode:
  fields:
    activity: *activity
    at: *time
    new_activity: *activity
    start: *time
    end: *time

trim_episode:
  fields:
    activity: *activity
    at: *time
    start: *time
    end: *time

delete_episode:
  fields:
    activity: *activity
    at: *time

add_episode:
  fields:
    activity: *activity
    start: &required_time
      <<: *time
      required: true
    end: *required_time

confirm_day:
  fields:
    date:
      required: true
      example: "2027-01-02"
      selector:
        date:

undo_correction:
  fields:
    correction_id:
      selector:
        text:

get_question:

answer_question:
  fields:
    question_id:
      required: true
      selector:
        text:
    answer:
      required: true
      selector:
        select:
          translation_key: answer
          options: ["yes", "no", skip]
    activity:
      selector:
        entity:
          filter: *activities
    start: *time
    end: *time

get_log:
  fields:
    start: *time
    end: *time
    activity:
      selector:
        entity:
          multiple: true
          filter: *activities

export:
  fields:
    start: *time
    end: *time

forget:
  fields:
    start: *time
    end: *time
    everything:
      selector:
        boolean:

mark_days:
  fields:
    start_date:
      required: true
      example: "2027-01-02"
      selector:
        date:
    end_date:
      example: "2027-01-09"
      selector:
        date:
    as:
      required: true
      default: away
      selector:
        select:
          translation_key: mark
          options: [away, unusual, usual]

record_reads:
  fields:
    duration:
      default:
        seconds: 30
      selector:
        duration:

acknowledge:
  fields:
    false_alarm:
      default: false
      selector:
        boolean:

get_day:
  fields:
    date:
      example: "2027-01-02"
      selector:
        date:

get_trends:
